"""What the Makefile runs to prepare a machine."""
