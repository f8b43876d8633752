"""The routes: the page, the JSON API, and the way into a table's socket."""
