"""The errors that a user's files or settings can cause. Catch them all as `WSDError`."""


class WSDError(Exception):
    """Base of every error that this package raises on purpose."""


class InputError(WSDError, ValueError):
    """A file, an instance, a featureset or a setting that cannot be used."""


class ModelError(WSDError):
    """A model that cannot be saved, opened or applied."""


class MissingResourceError(WSDError, LookupError):
    """Data or an extra that is not installed. The message says how to get it."""


class WSDWarning(UserWarning):
    """Something that the user should know about a result."""
