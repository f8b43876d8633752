"""Drives a table's host in a Web Worker. The page has the clock, the timer and IndexedDB."""
