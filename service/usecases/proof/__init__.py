"""Audits, exports, and checking what is stored."""
