"""The site: routes, templates and one browser client for every game."""
