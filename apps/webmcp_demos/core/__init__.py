"""What every demo stands on. A demo imports this package and never another demo."""
