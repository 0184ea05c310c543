"""Parses posts and private messages into commands."""
