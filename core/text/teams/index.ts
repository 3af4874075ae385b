const en = { refusals: {}, warnings: {}, log: {} }

export const teamText = { en, nl: en, az: en }
