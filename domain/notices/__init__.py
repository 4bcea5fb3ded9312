"""What an organizer's feed tells of an entry, and in which words."""
