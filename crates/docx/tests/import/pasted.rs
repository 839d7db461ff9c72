//! HTML as Word puts it on the clipboard.

#[track_caller]
fn check(body: &str, expected: &str) {
    let html = format!(
        "<html xmlns:o=\"urn:schemas-microsoft-com:office:office\"><head><title>Имя</title>\
         <!--[if gte mso 9]><xml><o:Author>Автор</o:Author></xml><![endif]-->\
         <style><!-- /* Style Definitions */ p.MsoNormal {{margin:0cm;}}\r\n\
         span.Secret\r\n\t{{mso-style-name:Ответ;\r\n\tdisplay:none;}} --></style></head>\
         <body lang=RU>\r\n<!--StartFragment-->{body}<!--EndFragment-->\r\n</body></html>"
    );
    assert_eq!(docx::paste(&html, false).unwrap().markdown, expected);
}

#[test]
fn headings_emphasis_and_links_arrive_and_signs_stay_as_typed() {
    check(
        "<h1><b>Вилка</b><o:p></o:p></h1>\r\n<p class=MsoNormal><b style='mso-bidi-font-weight:normal'>Две </b><i>угрозы</i>\r\n\
         *сразу* <a href=\"https://example.org/?a=1&amp;b=2\">тут</a> <a href=\"file:///C:/a.doc\">там</a> \
         <span style='font-family:Symbol'>®</span></p><p class=MsoNormal><o:p>&nbsp;</o:p></p>",
        "# Вилка\n\n**Две** *угрозы* \\*сразу\\* [тут](https://example.org/?a=1&b=2) там →\n",
    );
}

#[test]
fn both_kinds_of_list_markup_arrive() {
    let item = |level: usize, marker: &str, words: &str| {
        format!(
            "<p class=MsoListParagraph style='text-indent:-18pt;mso-list:l0 level{level} lfo1'><![if !supportLists]>\
             <span style='mso-list:\r\nIgnore'>{marker}<span style='font:7.0pt \"Times New Roman\"'>&nbsp;&nbsp; </span>\
             </span><![endif]>{words}<o:p></o:p></p>\r\n\r\n"
        )
    };
    let expected = "1. раз\n   - внутри\n2. два\n";
    check(&[item(1, "1.", "раз"), item(2, "o", "внутри"), item(1, "2.", "два")].concat(), expected);
    check("<ol>\n<li><p>раз</p></li><ul><li>внутри</li></ul>\n<li>два</li></ol>", expected);
}

#[test]
fn hidden_text_comments_and_deletions_stay_behind() {
    check(
        "<p>раз<span style='display:none;mso-hide:all'> <b>тайна</b></span><span class=Secret>тайна</span> \
         <span class=msoDel><del>тайна</del></span><span class=msoIns><ins>два</ins></span>\
         <span class=MsoCommentReference><a class=msocomanchor href=\"#_msocom_1\">[И1]</a></span></p>\
         <div style='mso-element:comment-list'><hr><div><p class=MsoCommentText>тайна</p></div></div>",
        "раз два\n",
    );
    check(&format!("<p>раз{}<del>тайна</del>", "<span>".repeat(5000)), "раз\n");
}

#[test]
fn a_table_is_a_table_or_a_board() {
    check(
        "<table><tr><td rowspan=2><p>а</p></td><td><p>б|в</p></td></tr><tr><td><p>г</p></td></tr></table>",
        "| а | б\\|в |\n| --- | --- |\n|  | г |\n",
    );
    let row = |signs: [&str; 3]| {
        format!("<tr>{}</tr>", signs.map(|sign| format!("<td>\r\n<p>{sign}</p>\r\n</td>")).concat())
    };
    let rows = [["Х", "&nbsp;", ""], ["", "0", ""], ["", "", ""]].map(row).concat();
    check(&format!("<table>{rows}</table>"), "```позиция\nX . .\n. O .\n. . .\n```\n");
}
