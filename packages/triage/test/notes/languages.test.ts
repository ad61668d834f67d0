import { expect, test } from "vitest";
import { mayHoldBlockers, readNote } from "../../src/notes/index.ts";
import { TRANSLATED } from "../../src/notes/vocabulary/translations.ts";
import { titles } from "./read.ts";

const LANGUAGES = [
  ["Blocages", "Ouverts", "Résolus", "Remarques", "Statut", "Aucun blocage à ce jour", "La clé du four manque"],
  ["Bloqueos", "Abiertos", "Resueltos", "Notas", "Estado", "Actualmente no hay bloqueos", "Falta la clave del horno"],
  ["Bloqueios", "Em aberto", "Resolvidos", "Notas", "Situação", "Nenhum no momento", "Falta a chave do forno"],
  ["Blocchi", "Aperti", "Risolti", "Note", "Stato", "Al momento nessun blocco", "Manca la chiave del forno"],
  ["Blockaden", "Offen", "Erledigt", "Notizen", "Stand", "Derzeit keine", "Das Passwort der Kasse fehlt"],
  ["Blokkades", "Openstaand", "Afgerond", "Opmerkingen", "Status", "Momenteel geen", "Het wachtwoord ontbreekt"],
  ["Blokery", "Aktywne", "Rozwiązane", "Uwagi", "Status", "Obecnie brak", "Brakuje klucza do kasy"],
  ["Engeller", "Açık", "Çözüldü", "Notlar", "Durum", "Şu an yok", "Kasa anahtarı eksik"],
  ["Блокеры", "Открытые", "Решённые", "Заметки", "Статус", "Пока нет", "Отсутствует пароль от кассы"],
  ["阻塞项", "未解决", "已解决", "备注", "状态", "目前暂无", "缺少收银机密码"],
  ["ブロッカー", "未対応", "対応済み", "備考", "状態", "現在はありません", "レジのパスワード待ち"],
  ["블로커", "미해결", "해결됨", "메모", "상태", "현재 없음", "계산대 비밀번호 대기"],
];

test.each(LANGUAGES)("%s", (blockers, open, settled, notes, status, none, entry) => {
  const sections = `# ${blockers}\n## ${open}\n- ${entry}\n## ${settled}\n- Zeta omega\n## ${notes}\n- Kappa sigma`;
  const table = `## ${blockers}\n| ID | Item | ${status} |\n|-|-|-|\n| 1 | ${entry} | ${open} |\n| 2 | Zeta | ${settled} |`;
  expect(readNote("BLOCKERS.md", sections)).toMatchObject({
    findings: [{ title: entry, category: "Credential/API key needed" }],
    settled: [{ key: "zeta omega" }],
  });
  expect(titles("plan.md", table)).toEqual([entry]);
  expect(titles("plan.md", `## Blockers/Concerns\n- ${entry}\n- Kappa sigma`)).toEqual([entry]);
  expect(titles("plan.md", `## ${blockers}\n- ${none}.`)).toEqual([]);
});

test("the cheap test knows every language's word for blockers", () => {
  const words = `${TRANSLATED.blocker}, ${TRANSLATED.blockers}`.split(/,\s+/);
  expect(words.filter((word) => !mayHoldBlockers("plan.md", word.replace(/[(|].*?\)\??(?=\p{L})/gu, "")))).toEqual([]);
});

test("a denial does not reach into brackets", () => {
  expect(titles("BLOCKERS.md", "## B1 无仓库钥匙（阻塞盘点）")).toHaveLength(1);
});
