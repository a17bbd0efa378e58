"""Sphinx's settings. Build the site with: sphinx-build -W docs site"""

import nltk_senseval3_es

project = "nltk-senseval3-es"
release = nltk_senseval3_es.__version__
extensions = ["myst_parser", "sphinx.ext.autodoc", "sphinx.ext.viewcode", "sphinxarg.ext"]

html_theme = "furo"
html_title = project
html_show_copyright = False
myst_heading_anchors = 3
myst_ref_domains = ["std", "py"]
# Docstrings write code as `this`, and options must keep both their hyphens.
default_role = "literal"
smartquotes = False

add_module_names = False
autodoc_default_options = {"members": True}
autodoc_member_order = "bysource"
autodoc_typehints = "description"
autodoc_typehints_description_target = "documented_params"
autodoc_preserve_defaults = True
