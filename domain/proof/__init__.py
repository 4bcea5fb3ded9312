"""Receipts and exports, and checking them with no server."""
