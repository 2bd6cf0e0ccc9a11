"""The robots: pure functions of what one seat may see."""
