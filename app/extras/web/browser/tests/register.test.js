/** @file Which names are found among a register's cells. A row that is in doubt is shown in brackets. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { namesIn, readRegister } from "../assets/host/register.js";

for (const [kind, table, names] of [
  ["one a line", "Ann/Lee, Jo/007/李雷", "Ann|Lee, Jo|007|李雷"],
  ["a numbered list", "Class 7B/1. Ann/2) Bo", "(Class 7B)|Ann|Bo"],
  ["names that are nearly titles", "Anna List/Yearwood/Naman", "Anna List|Yearwood|Naman"],
  ["names that are nearly a gradebook's", "Max/Mina Date/Testa", "Max|Mina Date|Testa"],
  ["two columns", "Lee|Ann/Khan|Bo/|Cher", "Lee Ann|Khan Bo|Cher"],
  ["a heading", "7B|/Surname|First name/Lee|Ann", "(7B)|(First name Surname)|Ann Lee"],
  ["a heading with Name", "Surname|Name/Lee|Ann", "(Name Surname)|Ann Lee"],
  ["one named column", "Pupil|House/Ann Lee|Red", "(Pupil)|Ann Lee"],
  ["other columns", "1|Ann|F|7B|a@b.org/2|Bo|M|7B|b@b.org/3||||", "Ann|Bo|(3)"],
  ["ids under Student", "Student|Name/501|Ann Lee", "(Name)|Ann Lee"],
  ["usernames", "username|last_name|first_name/alee|Lee|Ann", "(first_name last_name)|Ann Lee"],
  ["usernames with no heading", "alee|Lee|Ann/b.khan|Khan|Bo", "Lee Ann|Khan Bo"],
  ["genders", "Ann Lee|Female/Bo Khan|Male", "Ann Lee|Bo Khan"],
  [
    "notes around a table",
    "Autumn/Ann Lee|F|7B/Bo Khan|M|7B/---||",
    "(Autumn)|Ann Lee|Bo Khan|(---)",
  ],
  ["one house", "Ann Lee|Red/Bo Khan|Red", "Ann Lee|Bo Khan"],
  ["houses", "Ann Lee|Red/Bo Khan|Blue", "Ann Lee|Bo Khan"],
  ["a house first", "Oak|Lee|Ann/Oak|Khan|Bo/Oak|Wu|Cy", "Lee Ann|Khan Bo|Wu Cy"],
  ["a teacher first", "Mrs Roe|Ann Lee/Mrs Roe|Bo Khan/Mrs Roe|Cy Wu", "Ann Lee|Bo Khan|Cy Wu"],
  ["a first pupil with no mark", "Ann||/Bo|9|8/Cy|7|7", "Ann|Bo|Cy"],
  ["a first pupil with no note", "Ann Lee|/Bo Khan|Asthma/Cy Wu|Glasses", "Ann Lee|Bo Khan|Cy Wu"],
  [
    "first pupils with no notes",
    "Ann Lee||/Bo Wu||/Cy Wu|EAL|SEN/Di Wu|EAL|PP",
    "Ann Lee|Bo Wu|Cy Wu|Di Wu",
  ],
  ["a first pupil with no grade", "Ann|/Bo|A/Cy|B/Di|A", "Ann|Bo|Cy|Di"],
  ["a title above whole names", "Maths||/Ann Lee|F|7B/Bo Khan|M|7B", "(Maths)|Ann Lee|Bo Khan"],
  [
    "accents after a title's letters",
    "Drăgan Ion/Mráz, Jan/Ann/Bo/Cy",
    "Drăgan Ion|Mráz, Jan|Ann|Bo|Cy",
  ],
  ["namesakes", "Room 12/Adam 1/Adam 2/Bo/Cy/Di/Ed", "(Room 12)|Adam 1|Adam 2|Bo|Cy|Di|Ed"],
  [
    "surnames of two words",
    "Lê Văn|An/Trần Thị|Bình/Lê Văn|Dũng",
    "Lê Văn An|Trần Thị Bình|Lê Văn Dũng",
  ],
  ["one line of names", "Ann Lee|Bo|Cy Wu", "Ann Lee|Bo|Cy Wu"],
  ["one pupil's row", "Lee|Ann|F|7B", "Lee Ann"],
  ["a heading alone", "First name|Surname|Form", "(First name Surname)"],
  ["twins", "Lee|Ann/Lee|Bo", "Lee Ann|Lee Bo"],
  ["notes with no heading", "Ann Lee|Asthma/Bo Khan|Needs glasses", "Ann Lee|Bo Khan"],
  [
    "titles",
    "Oak School/7B Maths/Mrs Roe/Ann/Bo/Cy",
    "(Oak School)|(7B Maths)|(Mrs Roe)|Ann|Bo|Cy",
  ],
  ["a title above two columns", "Maths|/Lee|Ann/Khan|Bo", "(Maths)|Lee Ann|Khan Bo"],
  ["a title in two cells", "Subject:|Maths/Lee|Ann/Khan|Bo", "(Subject: Maths)|Lee Ann|Khan Bo"],
  ["names with numbers", "Pupil 1/Pupil 2/Pupil 3", "Pupil 1|Pupil 2|Pupil 3"],
  ["teams", "Group A/Group B", "Group A|Group B"],
  [
    "a gradebook",
    "Student|ID|Quiz/Points Possible||10/Lee, Ann|501|9/Khan, Bo|502|/Student, Test|599|",
    "(Student)|(Points Possible)|Lee, Ann|Khan, Bo|(Student, Test)",
  ],
  [
    "a gradebook with two columns of names",
    "Last Name|First Name|Quiz/Date||5 Sep/Points||10/Lee|Ann|9/Khan|Bo|7",
    "(First Name Last Name)|(Date)|(Points)|Ann Lee|Bo Khan",
  ],
  [
    "e-mail addresses",
    "Ann Lee <a@b.org>/Bo (b@b.org)/Cy - c@b.org/d@b.org, Di/e@b.org",
    "Ann Lee|Bo|Cy|Di|()",
  ],
  ["an address with no dot", "Ann Lee ann@school", "Ann Lee"],
  ["an e-mail's recipients", "Ann <a@b.org>|Bo <b@b.org>|Cy <c@b.org>", "Ann|Bo|Cy"],
  ["a parent's name", "Student Name|Guardian Surname/Ann Lee|Roe", "(Student Name)|Ann Lee"],
  ["a learner's notes", "No|Learner|Medical/1|Ann Lee|Asthma", "(Learner)|Ann Lee"],
  [
    "a column of names that is mostly blank",
    "Surname|Preferred Name|Forename/Lee||Ann/Wu||Cy/Khan|Bob|Bo",
    "(Forename Surname)|Ann Lee|Cy Wu|Bo Khan",
  ],
]) {
  test(kind, () => {
    const register = readRegister(table.split("/").map((row) => row.split("|")));
    const rows = namesIn(register, register.nameColumns);
    assert.equal(rows.map(({ name, doubt }) => (doubt ? `(${name})` : name)).join("|"), names);
  });
}
