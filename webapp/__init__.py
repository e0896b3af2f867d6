from webapp import former_names

former_names.install()
