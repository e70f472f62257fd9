package cause

// czech is model-translated. Its hints leave out the comment of Waiver, which the studio offers as a button.
var czech = [kindCount]sentence{
	StrayBrace: {
		"text má } bez předchozí {",
		"zástupný symbol vypadá takto: {name}; samotnou závorku napište jako '{' nebo '}' i s apostrofy"},
	NoName: {
		"za { v textu chybí název",
		"zástupný symbol vypadá takto: {name}; samotnou závorku napište jako '{' nebo '}' i s apostrofy"},
	OpenApostrophe: {
		"apostrof těsně před $1 dělá ze zbytku textu obyčejná slova",
		"napište apostrof dvakrát (''), nebo použijte ’"},
	OpenPlaceholder: {
		"za {$1 chybí }",
		"napište {$1}: mezi závorkami je jediný název"},
	UnknownPlaceholderKind: {
		"{$1, $2…} není druh zástupného symbolu, který rulec zná",
		"napište {$1}; slova plural, select a form se nepřekládají"},
	NoComma: {
		"za {$1, $2 chybí čárka",
		"napište {$1, $2, a potom každou větev s jejími slovy v závorkách"},
	OpenPlural: {
		"ve tvarech podle čísla {$1} chybí }",
		"každý tvar končí } a další } uzavírá celek"},
	BrokenPlural: {
		"závorky ve tvarech podle čísla {$1} nesedí",
		"každý tvar je název a slova v závorkách; mezi tvary nejsou čárky"},
	DeepPlurals: {
		"text má více než $1 výběrů vnořených do sebe",
		"dejte je za sebe"},
	ManyForms: {
		"{$1} má více než $2 tvarů",
		"většinu čísel nechte na tvaru `other`"},
	NoOtherForm: {
		"u {$1} chybí tvar `other`, který potřebuje každý jazyk",
		"přidejte other {# …} jako poslední tvar"},
	UnknownForm: {
		"`$1` není název tvaru podle čísla",
		"názvy zůstávají anglicky: zero, one, two, few, many, other; nebo přesné číslo, třeba =0"},
	RepeatedForm: {
		"{$1} má tvar `$2` dvakrát",
		"jeden odstraňte, nebo jej přejmenujte"},
	MissingForms: {
		"u {$1} chybí tvary, které tento jazyk potřebuje: $2",
		"přidejte $3 před tvar `other`"},
	PluralOfNoNumber: {
		"{$1} není číslo, a tak nemá tvary podle počtu",
		"napište jen {$1}"},
	BrokenSelect: {
		"závorky ve výběru podle {$1} nesedí",
		"každá větev je název a slova v závorkách; další } uzavírá celek"},
	RepeatedBranch: {
		"výběr podle {$1} má větev `$2` dvakrát",
		"jednu odstraňte"},
	ManyBranches: {
		"výběr podle {$1} má více než $2 větví",
		"většinu možností nechte na větvi `other`"},
	SelectOfNoChoice: {
		"{$1} není výčet ani ano/ne, a tak podle něj nelze vybírat",
		"napište jen {$1}; číslo má tvary podle počtu"},
	UnknownBranch: {
		"`$2` nepatří k možnostem {$1}",
		"názvy větví se nepřekládají: $3, nebo other"},
	UncoveredChoices: {
		"výběr podle {$1} nemá větev pro $2",
		"přidejte je, nebo jako poslední větev other {…}"},
	LostBranch: {
		"originál má u {$1} vlastní slova pro $2, překlad ne",
		"napište větev pro každou možnost, ledaže to jazyk nepotřebuje"},
	BrokenForm: {
		"{$1, form…} nekončí názvem tvaru a }",
		"napište {$1, form, NÁZEV} s vlastním názvem, třeba gen"},
	FormOfNoLabel: {
		"{$1} není položka výčtu, a tak nemá další tvary",
		"napište jen {$1}"},
	ManyLabelForms: {
		"texty žádají více než $2 tvarů názvů z $1",
		"v celém souboru používejte pro jeden tvar jeden název"},
	UnknownConstant: {
		"{$1} v tomto textu není název konstanty",
		"deklarujte ji jako `const $1 = …`; samotné závorky napište jako '{$1}'"},
	UnknownInput: {
		"{$1} v této zprávě není její vstup ani konstanta",
		"přidejte jej ke vstupům; samotné závorky napište jako '{$1}'"},
	MisspeltConstant: {
		"{$1} v tomto textu není název konstanty",
		"nemá to být {$2}?"},
	RecordInText: {
		"{$1} je záznam, a ten v textu stát nemůže",
		"deklarujte konstantu pro potřebné pole a uveďte ji"},
	TooLong: {
		"překlad je o více než 64 KiB delší než originál",
		"nevložili jste něco jiného?"},
	ControlCharacter: {
		"překlad obsahuje neviditelný řídicí znak $1",
		"napište překlad znovu"},
	GarbledAccents: {
		"diakritika v překladu je poškozená: nejspíš tu stálo $1",
		"napište ji znovu a soubor ukládejte v UTF-8"},
	ChangedPlaceholder: {
		"překlad má $1 tam, kde má originál $2",
		"zástupné symboly opište přesně; nepřekládají se a hodnotu doplní rulec"},
	AddedPlaceholder: {
		"překlad má $1, což v originále není",
		"odstraňte to: překlad smí mít jen zástupné symboly originálu"},
	LostPlaceholder: {
		"v překladu chybí $1",
		"zástupné symboly opište přesně; nepřekládají se a hodnotu doplní rulec"},
	QuotedPlaceholder: {
		"apostrof před { skrývá zástupný symbol $1",
		"napište apostrof dvakrát (''), nebo použijte ’"},
	HiddenPlaceholder: {
		"jeden z tvarů překladu neukazuje $1",
		"v každém tvaru napište # místo čísla a zopakujte ostatní zástupné symboly"},
	ChangedFigure: {
		"překlad říká $1, ale originál $2",
		"použijte čísla a znaménka originálu"},
	LostFigure: {
		"v překladu chybí $2 z originálu",
		"použijte čísla a znaménka originálu"},
	AddedFigure: {
		"překlad přidává $1, což originál neříká",
		"použijte čísla a znaménka originálu"},
	Copied: {
		"překlad je kopie originálu",
		"přeložte jej, ledaže zní v obou jazycích stejně"},
	Reminder: {
		"hráči by tu viděli $1",
		"přeložte to, nebo zapněte „K dopracování“"},
	LostLine: {
		"překlad má méně řádků než originál ($1 místo $2) a každý řádek je jeden krok",
		"dejte každému kroku vlastní řádek"},
	LostSentence: {
		"překlad je mnohem kratší než originál a má méně vět: $1 místo $2",
		"porovnejte je větu po větě"},
	ForeignDiceLetter: {
		"překlad píše kostky s $1, ale přehled v tomto jazyce s $2",
		"pište $2, nebo změňte položku sheet:die"},
	SameLabel: {
		"hráči nerozliší možnosti $1 a $2: obě se jmenují $3",
		"dejte každé vlastní slova"},
	InconsistentTerm: {
		"stejná slova jsou tu přeložena jako $1 a jinde jako $2",
		"používejte jeden termín, ledaže znamenají něco jiného"},
}
