const en = { refusals: {}, warnings: {}, log: {} }

export const reportingText = { en, nl: en, az: en }
