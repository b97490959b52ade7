/** @file Which names are read from a pasted register. A row that is in doubt is shown in brackets. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { namesIn, readRegister } from "../assets/host/register.js";

for (const [kind, pasted, names] of [
  ["nothing", " \n\t\n", ""],
  ["one a line", " Ann \r\n\r\nLee,\u00a0 Jo\r007\n李雷", "Ann|Lee, Jo|007|李雷"],
  ["a numbered list", "Class 7B\n1. Ann\n2) Bo", "(Class 7B)|Ann|Bo"],
  ["names that are nearly titles", "Anna List\nYearwood\nNaman", "Anna List|Yearwood|Naman"],
  ["two columns", "Lee\tAnn\n\t\nKhan\tBo\n\tCher", "Lee Ann|Khan Bo|Cher"],
  ["a heading", "7B\t\nSurname\tFirst name\nLee\tAnn", "(7B)|(First name Surname)|Ann Lee"],
  ["a heading with Name", "Surname\tName\nLee\tAnn", "(Name Surname)|Ann Lee"],
  ["one named column", "Pupil\tHouse\nAnn Lee\tRed", "(Pupil)|Ann Lee"],
  ["other columns", "1\tAnn\tF\t7B\ta@b.org\n2\tBo\tM\t7B\tb@b.org\n3\t\t\t\t", "Ann|Bo|(3)"],
  ["quotes", '"Ann\nLee"\n"Jo ""JJ"" Li"\n"Bo" Khan\n"Cy', 'Ann Lee|Jo "JJ" Li|"Bo" Khan|"Cy'],
]) {
  test(kind, () => {
    const register = readRegister(pasted);
    const rows = namesIn(register, register.nameColumns);
    assert.equal(rows.map(({ name, doubt }) => (doubt ? `(${name})` : name)).join("|"), names);
  });
}
