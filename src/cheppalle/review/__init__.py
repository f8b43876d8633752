"""What can be told of a match from its record."""
