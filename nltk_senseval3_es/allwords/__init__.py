"""WordNet's senses for every content word of a text, in any language that has a wordnet.

A multilingual encoder puts a word's `contexts` and WordNet's `synsets` in one `space`. A small
`network` weighs how alike they are, together with what the wordnets say of the word's
`candidates`. `disambiguator` joins these parts, for the tagger (`source`) and for instances
(`classifier`).
"""
