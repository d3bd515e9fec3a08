/* The tokens of PTX. A mnemonic is a name followed by words, so the lexer knows no instruction. */
#include "ptx_syntax.h"

static uint32_t scan(const unsigned char **start, const unsigned char **cursor)
{
	const unsigned char *YYCURSOR = *cursor, *YYMARKER;
	uint32_t kind;

next:
	*start = YYCURSOR;
	/*!re2c
	re2c:define:YYCTYPE = "unsigned char";
	re2c:yyfill:enable = 0;

	digit    = [0-9];
	hex      = [0-9a-fA-F];
	letter   = [a-zA-Z\x80-\xff];
	follow   = letter | digit | [_$];
	rest     = [^\n\x00]*;
	exponent = [eE] [+-]? digit+;
	inside   = ([^*\x00] | "*"+ [^*/\x00])*;

	[ \t\r\n\f\v]+ | "//" rest | "/*" inside "*"+ "/" { goto next; }
	"#" [ \t]* (digit | "line") rest | "@@DWARF" rest { goto next; }
	"/*" inside "*"*                                  { kind = PTX_UNCLOSED_COMMENT; goto done; }

	".reg" | ".param" | ".local" | ".shared" | ".global" | ".const" | ".tex" { kind = PTX_SPACE; goto done; }
	".visible" | ".extern" | ".weak" | ".common"      { kind = PTX_LINKAGE; goto done; }
	".entry" | ".func"                                { kind = PTX_ROUTINE; goto done; }
	".version"                                        { kind = PTX_VERSION; goto done; }
	".target"                                         { kind = PTX_TARGET; goto done; }
	".address_size"                                   { kind = PTX_ADDRESS_SIZE; goto done; }
	".file"                                           { kind = PTX_FILE; goto done; }
	".loc"                                            { kind = PTX_LOC; goto done; }
	".pragma"                                         { kind = PTX_PRAGMA; goto done; }
	".section"                                        { kind = PTX_SECTION; goto done; }
	".alias"                                          { kind = PTX_ALIAS; goto done; }
	".attribute"                                      { kind = PTX_ATTRIBUTE; goto done; }
	".branchtargets"                                  { kind = PTX_BRANCH_TARGETS; goto done; }
	".calltargets"                                    { kind = PTX_CALL_TARGETS; goto done; }
	".callprototype"                                  { kind = PTX_CALL_PROTOTYPE; goto done; }

	'0f' hex{8} | '0d' hex{16} | (digit+ "." digit* | "." digit+) exponent? | digit+ exponent
	                                                  { kind = PTX_FLOAT; goto done; }
	(digit+ | '0x' hex+ | '0b' [01]+) "U"?            { kind = PTX_INTEGER; goto done; }
	"." follow+ ("::" follow+)*                       { kind = PTX_WORD; goto done; }
	(letter | [_$]) follow* | "%" follow+             { kind = PTX_NAME; goto done; }
	["] [^"\n\x00]* ["]                               { kind = PTX_STRING; goto done; }
	"<<" | ">>" | "<=" | ">=" | "==" | "!=" | "&&" | "||" { kind = PTX_OPERATOR; goto done; }
	[-+*/%&|^~!<>=?:;,@(){}[\]]                       { kind = **start; goto done; }
	"\x00"                                            { *cursor = *start; return PTX_END; }
	*                                                 { kind = PTX_STRAY; goto done; }
	*/
done:
	*cursor = YYCURSOR;
	return kind;
}

uint32_t ptx_scan(const struct source *source, struct span *span)
{
	const unsigned char *bytes = (const unsigned char *)source->text.bytes;
	const unsigned char *start, *cursor = bytes + span->end;

	if (span->end == 0)
		cursor += source_start(source);
	uint32_t kind = scan(&start, &cursor);

	*span = (struct span){(uint32_t)(start - bytes), (uint32_t)(cursor - bytes)};
	return kind;
}
