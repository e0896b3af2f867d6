"""What the routes share: phones, fields, limits, security, assets, errors and templating."""
