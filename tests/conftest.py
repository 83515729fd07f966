import gc


def pytest_collection_finish():
    """Thousands of collected tests would otherwise be walked by every full collection of garbage."""
    gc.freeze()
