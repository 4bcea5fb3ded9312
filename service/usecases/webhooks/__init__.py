"""Sending an organizer's feed to addresses of their choice."""
