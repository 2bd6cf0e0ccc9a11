"""Calculation from what both hands have shown, for wherever the book says nothing."""
