"""The browser client's scripts, styles, pictures and fonts, made quick to fetch."""
