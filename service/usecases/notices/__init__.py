"""An organizer's one feed of all that happens in their events."""
