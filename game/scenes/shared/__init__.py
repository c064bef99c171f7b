"""What the features share: the app, the routes, the base page and the table's parts."""
