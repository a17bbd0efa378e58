from .assessment import Assessment as Assessment
from .assessment import WordEstimate as WordEstimate
from .assessment import assess as assess
from .checks import check_labels as check_labels
from .sheet import write_suggestions as write_suggestions
from .suggestion import suggest as suggest
