"""Print the iterations a CPU second of scikit-learn's NMF under the KL divergence.

Arguments: rank, iterations. Standard input: lines of row, column and count.
"""

import sys
import time
import warnings

import numpy as np
from scipy.sparse import csr_matrix
from sklearn.decomposition import NMF


def seconds(matrix: csr_matrix, rank: int, iterations: int) -> float:
    model: NMF = NMF(rank, init="random", solver="mu", beta_loss="kullback-leibler", max_iter=iterations, tol=0, random_state=1)
    start: float = time.process_time()
    model.fit(matrix)
    return time.process_time() - start


def main(rank: int, iterations: int) -> None:
    rows, columns, counts = np.loadtxt(sys.stdin, dtype=np.int64, unpack=True)
    matrix: csr_matrix = csr_matrix((counts.astype(np.float32), (rows, columns)))
    warnings.simplefilter("ignore")  # it warns that it stopped at max_iter
    set_up: float = seconds(matrix, rank, 1)
    print(iterations / (seconds(matrix, rank, 1 + iterations) - set_up))


if __name__ == "__main__":
    main(int(sys.argv[1]), int(sys.argv[2]))
