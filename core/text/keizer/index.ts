const en = { refusals: {}, warnings: {}, log: {} }

export const keizerText = { en, nl: en, az: en }
