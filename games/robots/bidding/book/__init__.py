"""The agreed meanings of the first rounds, a chapter a file."""
