"""What every match does from creation to result, whichever game it plays."""
