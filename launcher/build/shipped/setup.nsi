; launcher/build/windows.py defines VERSION, FILES, PICTURE and OUT.
Target amd64-unicode
RequestExecutionLevel user
ManifestDPIAware true
!include MUI2.nsh

!define TITLE "Jakkiebak & Toni"
; The family's data is in $LOCALAPPDATA\jakkiebak-toni, which nothing here touches.
; Folders are deleted under PLACE, so it is fixed, where $INSTDIR could be any folder.
!define PLACE "$LOCALAPPDATA\Programs\jakkiebak-toni"
!define PYTHON "${PLACE}\python\pythonw.exe"
!define ARGUMENTS '-I "${PLACE}\app\launcher\unattended.py"'
!define KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\jakkiebak-toni"

Name "${TITLE}" "Jakkiebak && Toni"
OutFile "${OUT}"
InstallDir "${PLACE}"
BrandingText "${VERSION}"
VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 ProductName "${TITLE}"
VIAddVersionKey /LANG=0 FileDescription "${TITLE}"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 LegalCopyright ""

!define MUI_ICON "${FILES}/app.ico"
!define MUI_UNICON "${FILES}/app.ico"
!define MUI_WELCOMEFINISHPAGE_BITMAP "${PICTURE}"
!define MUI_WELCOMEPAGE_TITLE_3LINES
!define MUI_WELCOMEPAGE_TEXT "$(WELCOME)"
!define MUI_FINISHPAGE_TITLE_3LINES
!define MUI_FINISHPAGE_RUN
!define MUI_FINISHPAGE_RUN_FUNCTION Play
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(KEPT)"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES

; Windows' own language is chosen, and otherwise the first.
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE French
!insertmacro MUI_LANGUAGE Dutch
LangString WELCOME ${LANG_ENGLISH} "Two table games for the whole family.$\n$\nIf you have played before, your players, gardens and games are kept."
LangString WELCOME ${LANG_FRENCH} "Deux jeux de société pour toute la famille.$\n$\nSi vous avez déjà joué, vos joueurs, vos jardins et vos parties sont conservés."
LangString WELCOME ${LANG_DUTCH} "Twee gezelschapsspellen voor het hele gezin.$\n$\nAl eerder gespeeld? Je spelers, tuinen en spelletjes blijven bewaard."
LangString KEPT ${LANG_ENGLISH} "The game will be removed. Your players, gardens and games are kept."
LangString KEPT ${LANG_FRENCH} "Le jeu va être désinstallé. Vos joueurs, vos jardins et vos parties sont conservés."
LangString KEPT ${LANG_DUTCH} "Het spel wordt verwijderd. Je spelers, tuinen en spelletjes blijven bewaard."
LangString OPEN ${LANG_ENGLISH} "The game is still open. Close it, then try again."
LangString OPEN ${LANG_FRENCH} "Le jeu est encore ouvert. Fermez-le, puis réessayez."
LangString OPEN ${LANG_DUTCH} "Het spel is nog open. Sluit het en probeer het opnieuw."

; Windows lets nobody write to a running program, which is how an open game is noticed.
!macro RemoveProgram
  ${DoWhile} ${FileExists} "${PYTHON}"
    ClearErrors
    FileOpen $0 "${PYTHON}" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    ${IfNot} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(OPEN)" /SD IDCANCEL IDRETRY`
      SetErrorLevel 2
      Quit
    ${EndIf}
  ${Loop}
  RMDir /r "${PLACE}\python"
  RMDir /r "${PLACE}\app"
  RMDir /r "${PLACE}\licences"
!macroend

Function Play
  Exec '"${PYTHON}" ${ARGUMENTS}'
FunctionEnd

Section
  !insertmacro RemoveProgram
  SetOutPath "${PLACE}"
  File /r "${FILES}/*"
  WriteUninstaller "${PLACE}\uninstall.exe"
  CreateShortcut "$SMPROGRAMS\${TITLE}.lnk" "${PYTHON}" '${ARGUMENTS}' "${PLACE}\app.ico"
  CreateShortcut "$DESKTOP\${TITLE}.lnk" "${PYTHON}" '${ARGUMENTS}' "${PLACE}\app.ico"
  WriteRegStr HKCU "${KEY}" DisplayName "${TITLE}"
  WriteRegStr HKCU "${KEY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${KEY}" DisplayIcon "${PLACE}\app.ico"
  WriteRegStr HKCU "${KEY}" UninstallString '"${PLACE}\uninstall.exe"'
  WriteRegDWORD HKCU "${KEY}" NoModify 1
  WriteRegDWORD HKCU "${KEY}" NoRepair 1
SectionEnd

Section Uninstall
  !insertmacro RemoveProgram
  Delete "${PLACE}\app.ico"
  Delete "${PLACE}\uninstall.exe"
  RMDir "${PLACE}"
  Delete "$SMPROGRAMS\${TITLE}.lnk"
  Delete "$DESKTOP\${TITLE}.lnk"
  DeleteRegKey HKCU "${KEY}"
SectionEnd
