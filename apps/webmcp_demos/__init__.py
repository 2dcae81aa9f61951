"""Small real sites that hand AI agents typed tools through WebMCP."""
