"""Plain data that screens draw."""
