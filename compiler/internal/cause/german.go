package cause

// german is model-translated. Its hints leave out the comment of Waiver, which the studio offers as a button.
var german = [kindCount]sentence{
	StrayBrace: {
		"der Text hat eine } ohne { davor",
		"ein Platzhalter sieht so aus: {name}; die Klammer selbst schreibt man '{' oder '}', mit Apostrophen"},
	NoName: {
		"nach einer { im Text fehlt der Name",
		"ein Platzhalter sieht so aus: {name}; die Klammer selbst schreibt man '{' oder '}', mit Apostrophen"},
	OpenApostrophe: {
		"ein Apostroph direkt vor $1 macht den Rest des Textes zu bloßen Wörtern",
		"schreiben Sie den Apostroph doppelt ('') oder nehmen Sie ’"},
	OpenPlaceholder: {
		"nach {$1 fehlt die }",
		"schreiben Sie {$1}: ein Name zwischen den Klammern"},
	UnknownPlaceholderKind: {
		"{$1, $2…} ist keine Art von Platzhalter, die rulec kennt",
		"schreiben Sie {$1}; die Wörter plural, select und form bleiben englisch"},
	NoComma: {
		"nach {$1, $2 fehlt ein Komma",
		"schreiben Sie {$1, $2, und dann jeden Zweig mit seinen Wörtern in Klammern"},
	OpenPlural: {
		"im Plural von {$1} fehlt eine }",
		"jede Form endet mit }, und eine weitere } beendet den Plural"},
	BrokenPlural: {
		"die Klammern im Plural von {$1} stimmen nicht",
		"jede Form ist ein Name und ihre Wörter in Klammern, ohne Komma zwischen den Formen"},
	DeepPlurals: {
		"der Text hat mehr als $1 ineinander verschachtelte Auswahlen",
		"setzen Sie sie hintereinander"},
	ManyForms: {
		"der Plural von {$1} hat mehr als $2 Formen",
		"lassen Sie `other` für die meisten Zahlen stehen"},
	NoOtherForm: {
		"dem Plural von {$1} fehlt die Form `other`, die jede Sprache braucht",
		"fügen Sie other {# …} als letzte Form hinzu"},
	UnknownForm: {
		"`$1` ist nicht der Name einer Pluralform",
		"die Namen bleiben englisch: zero, one, two, few, many, other; oder eine genaue Zahl wie =0"},
	RepeatedForm: {
		"der Plural von {$1} hat die Form `$2` zweimal",
		"entfernen Sie eine, oder benennen Sie sie um"},
	MissingForms: {
		"dem Plural von {$1} fehlen Formen, die diese Sprache braucht: $2",
		"fügen Sie $3 vor der Form `other` ein"},
	PluralOfNoNumber: {
		"{$1} ist keine Zahl und hat daher keinen Plural",
		"schreiben Sie nur {$1}"},
	BrokenSelect: {
		"die Klammern in der Auswahl nach {$1} stimmen nicht",
		"jeder Zweig ist ein Name und seine Wörter in Klammern; eine weitere } beendet die Auswahl"},
	RepeatedBranch: {
		"die Auswahl nach {$1} hat den Zweig `$2` zweimal",
		"entfernen Sie einen"},
	ManyBranches: {
		"die Auswahl nach {$1} hat mehr als $2 Zweige",
		"lassen Sie `other` für die meisten Fälle stehen"},
	SelectOfNoChoice: {
		"{$1} ist weder eine Aufzählung noch ja/nein, also lässt sich danach nichts auswählen",
		"schreiben Sie nur {$1}; eine Zahl hat einen Plural"},
	UnknownBranch: {
		"`$2` gehört nicht zu den Möglichkeiten von {$1}",
		"die Namen der Zweige werden nicht übersetzt: $3 oder other"},
	UncoveredChoices: {
		"die Auswahl nach {$1} hat keinen Zweig für $2",
		"fügen Sie sie hinzu, oder other {…} als letzten Zweig"},
	LostBranch: {
		"das Original hat bei {$1} eigene Wörter für $2, die Übersetzung nicht",
		"schreiben Sie für jeden Fall einen Zweig, außer die Sprache braucht keinen"},
	BrokenForm: {
		"{$1, form…} endet nicht mit dem Namen einer Form und einer }",
		"schreiben Sie {$1, form, NAME}, mit einem eigenen Namen wie dat"},
	FormOfNoLabel: {
		"{$1} gehört zu keiner Aufzählung und hat daher keine weiteren Formen",
		"schreiben Sie nur {$1}"},
	ManyLabelForms: {
		"es werden mehr als $2 Formen der Bezeichnungen von $1 verlangt",
		"verwenden Sie in der ganzen Datei für jede Form einen Namen"},
	UnknownConstant: {
		"{$1} in diesem Text ist nicht der Name einer Konstante",
		"deklarieren Sie sie mit `const $1 = …`; die Klammern selbst schreibt man '{$1}'"},
	UnknownInput: {
		"{$1} in dieser Meldung ist weder eine ihrer Eingaben noch eine Konstante",
		"ergänzen Sie die Eingabe; die Klammern selbst schreibt man '{$1}'"},
	MisspeltConstant: {
		"{$1} in diesem Text ist nicht der Name einer Konstante",
		"meinten Sie {$2}?"},
	RecordInText: {
		"{$1} ist ein Datensatz, der nicht in einem Text stehen kann",
		"deklarieren Sie eine Konstante für das nötige Feld und nennen Sie diese"},
	TooLong: {
		"die Übersetzung ist über 64 KiB länger als das Original",
		"wurde etwas anderes eingefügt?"},
	ControlCharacter: {
		"die Übersetzung enthält das unsichtbare Steuerzeichen $1",
		"tippen Sie die Übersetzung neu"},
	GarbledAccents: {
		"die Umlaute der Übersetzung sind verstümmelt: wohl stand hier $1",
		"tippen Sie sie neu, und speichern Sie die Datei in UTF-8"},
	ChangedPlaceholder: {
		"die Übersetzung hat $1, wo das Original $2 hat",
		"übernehmen Sie Platzhalter genau; sie werden nicht übersetzt, rulec setzt den Wert ein"},
	AddedPlaceholder: {
		"die Übersetzung hat $1, das Original nicht",
		"entfernen Sie es: eine Übersetzung darf nur die Platzhalter des Originals haben"},
	LostPlaceholder: {
		"der Übersetzung fehlt $1",
		"übernehmen Sie Platzhalter genau; sie werden nicht übersetzt, rulec setzt den Wert ein"},
	QuotedPlaceholder: {
		"ein Apostroph vor { verbirgt den Platzhalter $1",
		"schreiben Sie den Apostroph doppelt ('') oder nehmen Sie ’"},
	HiddenPlaceholder: {
		"eine Pluralform der Übersetzung zeigt $1 nicht",
		"schreiben Sie in jeder Form # für die Zahl, und wiederholen Sie die übrigen Platzhalter"},
	ChangedFigure: {
		"die Übersetzung sagt $1, das Original aber $2",
		"verwenden Sie die Zahlen und Vorzeichen des Originals"},
	LostFigure: {
		"der Übersetzung fehlt $2 aus dem Original",
		"verwenden Sie die Zahlen und Vorzeichen des Originals"},
	AddedFigure: {
		"die Übersetzung fügt $1 hinzu, was das Original nicht sagt",
		"verwenden Sie die Zahlen und Vorzeichen des Originals"},
	Copied: {
		"die Übersetzung ist eine Kopie des Originals",
		"übersetzen Sie den Text, außer er lautet in beiden Sprachen gleich"},
	Reminder: {
		"die Spieler sähen hier $1",
		"übersetzen Sie es, oder schalten Sie „Zu überarbeiten“ ein"},
	LostLine: {
		"die Übersetzung hat weniger Zeilen als das Original ($1 statt $2); jede ist ein Schritt",
		"geben Sie jedem Schritt eine eigene Zeile"},
	LostSentence: {
		"die Übersetzung ist viel kürzer als das Original und hat weniger Sätze: $1 statt $2",
		"vergleichen Sie Satz für Satz"},
	ForeignDiceLetter: {
		"die Übersetzung schreibt Würfel mit $1, der Bogen in dieser Sprache aber mit $2",
		"schreiben Sie $2, oder ändern Sie den Eintrag sheet:die"},
	SameLabel: {
		"die Spieler können $1 und $2 nicht unterscheiden: beide heißen $3",
		"geben Sie jeder Möglichkeit eigene Wörter"},
	InconsistentTerm: {
		"dieselben Wörter sind hier mit $1 übersetzt, anderswo mit $2",
		"verwenden Sie einen Begriff, außer es ist Verschiedenes gemeint"},
}
