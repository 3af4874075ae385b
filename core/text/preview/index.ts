const en = { refusals: {}, warnings: {}, log: {} }

export const previewText = { en, nl: en, az: en }
