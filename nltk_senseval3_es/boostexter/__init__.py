"""BoosTexter's files: `.names`, `.data`, `.test` and `.shyp`, as icsiboost has them too."""
