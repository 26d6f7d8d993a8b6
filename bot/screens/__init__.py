"""Pure functions from a view and a language to a message or a picture."""
