"""Finding each problem's best stump. All of the engine's speed work is behind `StumpSearch`.

The plain way is to add up W+ and W- inside every test, which is one product of a sparse matrix
with the weights, and to take the test of least cost. These make it faster, and change no stump:

- Identical columns are one test (`problem`), and tests that cannot win are dropped (`binary`).
- The sums are carried from round to round, and only corrected (`running`).
- Costs are compared in single precision, and only the nearly best in double (`splits`).
- One running sum over a number's sorted values serves all of its thresholds (`thresholds`).
- Many words share each step (`batch`).

LazyBoosting, which searches only a random share of the tests, is in `lazy`.
"""

from .stumps import StumpSearch

__all__ = ["StumpSearch"]
