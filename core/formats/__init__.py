"""Text or bytes in, values out, and back."""
