"""A little ordinary text, to show what an encoder's states are usually like.

Which dimensions are large, and how much each varies, is much the same in any text and language.
The 8-bit graph is scaled to these texts, so changing them changes every vector.
"""

ORDINARY_TEXTS = (
    "El banco central subió ayer los tipos de interés, y la bolsa cayó un 3,5 %. ¿Quién lo "
    "esperaba? María dejó la carta sobre la mesa y salió a pasear por el río.",
    'The committee said on Monday that it would not change its plans (for now). "We need more '
    'time," she told reporters in London.',
    "Les enfants jouaient dans le jardin. Die Regierung plant ein neues Gesetz. Вчера шёл дождь. "
    "今天天气很好。",
    "planta: ser vivo que crece sin moverse de su lugar",
)
