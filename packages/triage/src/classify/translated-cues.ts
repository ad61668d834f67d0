import type { Category } from "@blocker/schema";

/** Folded phrases that name each category in French, Spanish, Portuguese, German, Dutch and Russian. */
export const EUROPEAN: Record<Category, string> = {
  "Payment/billing needed": `impaye*, facturation, payer, paiement, abonnement, credits … epuise*, factura, fatura, pagar, pago pendiente, plan|plano … pago, saldo,
    sin creditos, tarjeta, cartao, comprar, zahlung*, bezahl*, rechnung, guthaben, kreditkarte, betaal*, betal*, factuur, tegoed,
    оплат*, оплач*, баланс*, тариф*, купить`,
  "Policy/legal decision needed": `juridi*, rgpd, lgpd, avocat, droits d auteur, abogad*, advogad*, privacidad*, derechos de autor,
    dsgvo, rechtlich*, rechtsgrund*, datenschutz*, anwalt, impressum, avg, privacybeleid, юри*, оферт*, персональн* данн*, авторск* прав*`,
  "Credential/API key needed": `cle, clef, jeton, identifiants, mot de passe, clave, chave, llave, credencia*, senha, contrasena, segredo, secreto,
    zugangsdaten, schlussel, passwort, sleutel*, wachtwoord, ключ*, токен*, парол*, секрет*, учетн* данн*`,
  "Approval needed": `sans|attente|besoin … approbation, approbation requise|du|de, approuv*, feu vert, validation|accord du|de, aproba*, aprueb*, aprova*, autoriza*, visto bueno, freigabe, freigeb*,
    freigegeben, genehmig*, zustimmung, goedkeur*, goedgekeurd, akkoord, toestemming, согласова*, одобр*, утвер*, разрешение`,
  "Architecture/product decision needed": `choix|decision … technique|produit, decision|decisao … arquite*|diseno|produto|producto|tecnica,
    architektur*, designentsch*, архитектур*`,
  "User decision needed": `decider, decidir, choisir, trancher, elegir, por|sin definir, escolh*, decisao,
    entscheid*, kiezen, beslis*, keuze, решить, выбрать, выбор*, решение владельца|заказчика|пользователя`,
  "Account/login needed": `compte, se connecter, cuenta, iniciar sesion, sin acceso, conta, sem acesso, konto, anmeld*, kein* zugang|zugriff,
    inlog*, geen toegang, аккаунт*, учетн* запис*, воити, нет доступа, регистрац*`,
  "Manual verification needed": `verification|test|recette manuel*, la main, prueba|verificacion|teste|validacao|verificacao manua*|con|com,
    dispositivo real|fisico, manuell* test*|pruf*, handmatig*, вручную провер*, провер* … вручную, ручн* провер*|тест*, реальн* устроиств*`,
  "Time/date window needed": `jusqu au #, pas avant, hasta el #, ate … dia #, bis zum #, erst ab, pas na|vanaf,
    до # янв*|фев*|мар*|апр*|мая|июн*|июл*|авг*|сен*|окт*|ноя*|дек*, не раньше`,
  "File/input needed": `fichier, pas … recu*|fourni*|envoye*, archivo, arquivo, foto, imagenes, imagens, logotipo, planilha, no ha|han enviado, nao envi*,
    datei*, bilder, unterlagen, bestand, bestanden, aangeleverd, aanlever*, teksten, фаил*, фото*, не прислал*, исходник*, материал*`,
  "External service action needed": `hebergeur, tableau de bord, en panne, proveedor, el|no panel|painel, provedor, dominio, despliegue,
    anbieter, freischalt*, личн* кабинет*, проваидер*, хостинг*, вебхук*, деплои*`,
  "External project/team dependency": `amont, autre|attente … equipe, otro|outra|outro equipo|equipe|time, esperando|aguardando … equipo|equipe,
    ander* team, другои|от команд*, ждем|ждет … команд*`,
  "Runtime/tool capability needed": `pas installe*, cet|l environnement, no|nao … instalad*, este|el entorno, neste|o|no ambiente, instalar, installer,
    nicht installiert, dieser|der umgebung, niet geinstalleerd, не установлен*, установить, в … среде, песочниц*`,
  "Unknown blocker": `cause inconnue, causa desconocida|desconhecida, ursache unbekannt, oorzaak … onbekend, причина неизвестна`,
};

/** The same in Chinese, Japanese and Korean, whose words no spaces mark off, as lists for `terms`. */
export const EAST_ASIAN: Record<Category, string> = {
  "Payment/billing needed":
    "付费, 付費, 充值, 欠费, 余额, 购买, 续费, 账单, 課金, 支払, 有料, 購入, 残高, 請求, 무료 (한도|플랜), 결제 (수단|필요), 유료, 구매, 요금, 충전",
  "Policy/legal decision needed":
    "法务, 法律, 合规, 备案, 版权, 商标, 隐私政策, 许可证, 法務, 規約, 弁護士, 著作権, 商標, 법무, 법적, 법률, 약관, 저작권, 개인정보",
  "Credential/API key needed":
    "密钥, 秘钥, 证书, 凭证, 凭据, 令牌, 密码, 金鑰, キー, トークン, 認証情報, パスワード, シークレット, api ?키, 키 (발급|필요|없|미), 토큰, 인증키, 비밀번호, 시크릿",
  "Approval needed": "审批, 批准, 待授权, 需要…授权, 签字, 承認, 許可, 승인, 허가",
  "Architecture/product decision needed":
    "架构, 技术选型, 方案…(未定|待定), 产品决策, 設計判断, 設計方針, 仕様…(未定|未確定), 아키텍처, 설계 결정",
  "User decision needed":
    "决定, 选项, 選項, 决策, 拍板, 裁决, 待定, 待…确认, 決定, 判断, 未定, 未確定, 결정, 미정, 선택 필요",
  "Account/login needed": "账号, 账户, 登录, 注册, 帳號, 登入, アカウント, ログイン, 2段階認証, 계정, 로그인, 가입",
  "Manual verification needed":
    "人工(验|测|确认|检查|复核), 手动(测试|验证), 真机, 验收, 実機, 目視, 手動(確認|テスト), 動作確認, で確認, 수동 (확인|테스트|검증), 실기기",
  "Time/date window needed": "额度…重置, 冷却, 窗口期, #日(以降|まで|之后), #일 이후",
  "File/input needed":
    "素材, 资料, 样本, 数据集, (文件|数据)…(缺|未提供), 缺少…(文件|数据), 用户提供, 資料, 画像, 写真, 原稿, 未提供, 자료, 사진, 원본",
  "External service action needed":
    "控制台, 后台配置, 审核, 开通, 域名, 服务商, 管理画面, ダッシュボード, 審査, 本番適用, 심사, 콘솔, 대시보드, 도메인",
  "External project/team dependency": "上游, 团队, 等待?后端, 他チーム, チーム…待ち, 업스트림, 다른 팀, 팀…대기",
  "Runtime/tool capability needed":
    "未安?装, 没有安装, 未安裝, 本机, 沙箱, (当前|本地)环境, 未インストール, インストールされていな, この(環境|セッション), 미설치, 네트워크, 설치되",
  "Unknown blocker": "原因(不明|未知), 崩溃, 원인 (불명|미상)",
};
