/* The tokens of AMDGPU assembly. Mnemonics and registers are names like any other. */
#include "amdgpu_syntax.h"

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
	letter   = [a-zA-Z_$\x80-\xff];
	follow   = letter | digit | [.@];
	rest     = [^\n\x00]*;
	exponent = [eE] [+-]? digit+;
	inside   = ([^*\x00] | "*"+ [^*/\x00])*;
	opened   = ["] ([^"\\\n\x00] | "\\" [^\n\x00])*;
	metadata = "amdgpu_metadata" | "amdgpu_pal_metadata" | "amd_amdgpu_hsa_metadata";

	";;#ASM" ("START" | "END") [ \t\r]*                { kind = AMDGPU_INLINE_MARK; goto done; }
	[ \t\r\f\v]+ | (";" | "//" | "#") rest             { goto next; }
	"/*" inside "*"+ "/"                               { goto next; }
	"/*" inside "*"*                                   { kind = AMDGPU_UNCLOSED; goto done; }
	"\n"                                               { kind = AMDGPU_NEWLINE; goto done; }

	"." metadata                                       { goto yaml; }
	".set" | ".equ" | ".equiv"                         { kind = AMDGPU_SET; goto done; }
	".amdhsa_kernel" | ".amdhsa_code_object_version"   { kind = AMDGPU_DOT_NAME; goto done; }
	".amdhsa_" follow+                                 { kind = AMDGPU_DESCRIPTOR_FIELD; goto done; }

	digit+ | '0x' [0-9a-fA-F]+ | '0b' [01]+            { kind = AMDGPU_INTEGER; goto done; }
	(digit+ "."? digit* | "." digit+) exponent?        { kind = AMDGPU_LITERAL; goto done; }
	digit follow+                                      { kind = AMDGPU_LITERAL; goto done; }
	"." follow*                                        { kind = AMDGPU_DOT_NAME; goto done; }
	(letter | "@") follow*                             { kind = AMDGPU_NAME; goto done; }
	opened ["]                                         { kind = AMDGPU_STRING; goto done; }
	opened                                             { kind = AMDGPU_STRAY; goto done; }

	"::"                                               { kind = AMDGPU_DUAL; goto done; }
	"<<" | ">>"                                        { kind = AMDGPU_SHIFT; goto done; }
	"<" | ">" | "<=" | ">=" | "==" | "!="              { kind = AMDGPU_COMPARISON; goto done; }
	"&&"                                               { kind = AMDGPU_LOGICAL_AND; goto done; }
	"||"                                               { kind = AMDGPU_LOGICAL_OR; goto done; }
	[-+*/%&|^~!=:,()[\]]                               { kind = **start; goto done; }
	"\x00"                                             { *cursor = *start; return AMDGPU_END; }
	*                                                  { kind = AMDGPU_STRAY; goto done; }
	*/
yaml:
	/*!re2c
	"\n" [ \t]* ".end_" metadata                       { kind = AMDGPU_YAML; goto done; }
	"\x00"                                             { *cursor = YYCURSOR - 1; return AMDGPU_UNCLOSED; }
	*                                                  { goto yaml; }
	*/
done:
	*cursor = YYCURSOR;
	return kind;
}

uint32_t amdgpu_scan(const struct source *source, struct span *span)
{
	const unsigned char *bytes = (const unsigned char *)source->text.bytes;
	const unsigned char *start, *cursor = bytes + span->end;

	if (span->end == 0)
		cursor += source_start(source);
	uint32_t kind = scan(&start, &cursor);

	*span = (struct span){(uint32_t)(start - bytes), (uint32_t)(cursor - bytes)};
	return kind;
}
