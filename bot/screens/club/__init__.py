"""Screens of lists for real cards, club evenings and seasons."""
