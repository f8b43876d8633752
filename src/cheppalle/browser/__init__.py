"""Hosts one table in a Web Worker. The page keeps its log, its clock and its timer."""
