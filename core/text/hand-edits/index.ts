const en = { refusals: {}, warnings: {}, log: {} }

export const handEditText = { en, nl: en, az: en }
