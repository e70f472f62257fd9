package goname

import "strings"

// languageNames is closed, like supportNames, and for the same reason.
var languageNames = map[string]string{
	"af": "Afrikaans", "ar": "Arabic", "be": "Belarusian", "bg": "Bulgarian", "bn": "Bengali",
	"bs": "Bosnian", "ca": "Catalan", "cs": "Czech", "cy": "Welsh", "da": "Danish",
	"de": "German", "el": "Greek", "en": "English", "eo": "Esperanto", "es": "Spanish",
	"et": "Estonian", "eu": "Basque", "fa": "Persian", "fi": "Finnish", "fil": "Filipino",
	"fr": "French", "ga": "Irish", "gl": "Galician", "he": "Hebrew", "hi": "Hindi",
	"hr": "Croatian", "hu": "Hungarian", "hy": "Armenian", "id": "Indonesian", "is": "Icelandic",
	"it": "Italian", "ja": "Japanese", "ka": "Georgian", "kk": "Kazakh", "ko": "Korean",
	"lt": "Lithuanian", "lv": "Latvian", "mk": "Macedonian", "ms": "Malay", "nb": "NorwegianBokmal",
	"nl": "Dutch", "nn": "NorwegianNynorsk", "no": "Norwegian", "pl": "Polish", "pt": "Portuguese",
	"ro": "Romanian", "ru": "Russian", "sk": "Slovak", "sl": "Slovenian", "sq": "Albanian",
	"sr": "Serbian", "sv": "Swedish", "sw": "Swahili", "ta": "Tamil", "th": "Thai",
	"tr": "Turkish", "uk": "Ukrainian", "ur": "Urdu", "vi": "Vietnamese", "zh": "Chinese",

	"de-at": "AustrianGerman", "de-ch": "SwissHighGerman",
	"en-gb": "BritishEnglish", "en-us": "AmericanEnglish",
	"es-419": "LatinAmericanSpanish", "es-es": "EuropeanSpanish", "es-mx": "MexicanSpanish",
	"fr-ca": "CanadianFrench",
	"pt-br": "BrazilianPortuguese", "pt-pt": "EuropeanPortuguese",
	"zh-hans": "SimplifiedChinese", "zh-hant": "TraditionalChinese",
}

// languageName returns the English name of a language, or else one such as `Language_de_LU`.
func languageName(tag string) string {
	if name, ok := languageNames[strings.ToLower(tag)]; ok {
		return name
	}
	return "Language_" + strings.ReplaceAll(tag, "-", "_")
}
