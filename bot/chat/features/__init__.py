"""A folder for each feature, with its routes, handlers, views and the wording of its refusals."""
