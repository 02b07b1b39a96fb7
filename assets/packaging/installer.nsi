; Installs for one user, so it needs no administrator. `.ci/package` defines VERSION, FILES, ICON and OUT.
Target amd64-unicode
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma
Name "Blub Blub"
OutFile "${OUT}"
InstallDir "$LOCALAPPDATA\Programs\Blub Blub"

!include MUI2.nsh
!define ENTRY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Blub Blub"
!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_FINISHPAGE_RUN "$INSTDIR\blub-blub.exe"
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE Korean

LangString Running ${LANG_ENGLISH} "Blub Blub is running. Choose Save and quit in its settings or its tray menu, then try again."
LangString Running ${LANG_KOREAN} "Blub Blub이 실행 중이에요. 설정이나 트레이 메뉴에서 저장하고 끝낸 뒤 다시 시도해 주세요."

; A program that is running cannot be deleted. The game is never ended by force, as it has a sea to save.
!macro RemoveProgram
  retry:
    Delete "$INSTDIR\blub-blub.exe"
    IfFileExists "$INSTDIR\blub-blub.exe" 0 removed
    MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(Running)" /SD IDCANCEL IDRETRY retry
    Abort
  removed:
!macroend

Section
  !insertmacro RemoveProgram
  SetOutPath "$INSTDIR"
  File "${FILES}/blub-blub.exe" "${FILES}/NOTICES.txt"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  CreateShortcut "$SMPROGRAMS\Blub Blub.lnk" "$INSTDIR\blub-blub.exe"
  WriteRegStr HKCU "${ENTRY}" DisplayName "Blub Blub"
  WriteRegStr HKCU "${ENTRY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${ENTRY}" DisplayIcon "$INSTDIR\blub-blub.exe"
  WriteRegStr HKCU "${ENTRY}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegDWORD HKCU "${ENTRY}" NoModify 1
  WriteRegDWORD HKCU "${ENTRY}" NoRepair 1
SectionEnd

; The data folder stays.
Section Uninstall
  !insertmacro RemoveProgram
  Delete "$INSTDIR\NOTICES.txt"
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\Blub Blub.lnk"
  DeleteRegValue HKCU "Software\Microsoft\Windows\CurrentVersion\Run" "Blub Blub"
  DeleteRegKey HKCU "${ENTRY}"
SectionEnd
