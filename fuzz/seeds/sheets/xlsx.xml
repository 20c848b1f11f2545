<worksheet><sheetData><row r="1"><c r="A1" t="inlineStr"><is><t>players: Ann, Bob</t></is></c></row>
<row r="2"><c r="A2" t="inlineStr"><is><t>expansions: tower, sheep</t></is></c></row>
<row r="3"><c r="A3" t="inlineStr"><is><t>tile</t></is></c><c r="B3" t="inlineStr"><is><t>x</t></is></c><c r="C3" t="inlineStr"><is><t>y</t></is></c><c r="D3" t="inlineStr"><is><t>rotation</t></is></c><c r="E3" t="inlineStr"><is><t>follower</t></is></c></row>
<row r="4"><c r="A4" t="inlineStr"><is><t>U</t></is></c><c r="B4"><v>1</v></c><c r="C4"><v>0</v></c><c r="D4"><v>90</v></c><c r="E4" t="inlineStr"><is><t>road:E</t></is></c></row>
<row r="5"><c r="A5" t="inlineStr"><is><t>TO02</t></is></c><c r="B5"><v>1</v></c><c r="C5"><v>1</v></c><c r="D5"><v>0</v></c><c r="E5" t="inlineStr"><is><t>floor 1,1 capture 1,0 road:E 0</t></is></c></row>
<row r="6"><c r="A6" t="inlineStr"><is><t>B</t></is></c><c r="B6"><v>0</v></c><c r="C6"><v>1</v></c><c r="D6"><v>0</v></c><c r="E6" t="inlineStr"><is><t>shepherd field:NNW sheep 3</t></is></c></row>
</sheetData></worksheet>
