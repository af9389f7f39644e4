"""What tests ask for by name: declarations, the built-in ones, and which parameter gets which."""
